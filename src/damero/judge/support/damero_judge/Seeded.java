package damero_judge;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/** What languages/java.py puts in place of Random and the clock. See judge/runner.py. */
public class Seeded extends Random {
    private static final int FIRST_DRAWS = 3, SEED = 3;
    private static final long FIRST_SECOND = 1_700_000_000L;
    private static final String[] OF_CASE = System.getenv("DAMERO_DRAWS").split(" ");
    private static final Random OTHER_DRAWS = new Random(Long.parseLong(OF_CASE[SEED]));
    private static int drawn;
    private static Long firstReading;

    public static final Seeded SHARED = new Seeded();

    public Seeded() {}

    public Seeded(long ignoredSeed) {}

    /** All of these generators draw from one stream. */
    private static synchronized int draw() {
        return drawn < FIRST_DRAWS ? (int) Long.parseLong(OF_CASE[drawn++]) : OTHER_DRAWS.nextInt();
    }

    @Override
    protected int next(int bits) {
        return draw() >>> (32 - bits);
    }

    @Override
    public double nextDouble() {
        return (draw() & 0xFFFFFFFFL) / 0x1p32;
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, SHARED);
    }

    public static void shuffle(List<?> list, Random generator) {
        Collections.shuffle(list, generator);
    }

    /** The clock starts when it is first read, so that a slow start changes nothing. */
    public static synchronized long nanoTime() {
        long now = System.nanoTime();
        if (firstReading == null) firstReading = now;
        return (FIRST_SECOND + Long.parseLong(OF_CASE[SEED])) * 1_000_000_000L + now - firstReading;
    }

    public static long currentTimeMillis() {
        return nanoTime() / 1_000_000;
    }
}
