package damero_judge;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Runs the first of some classes that has a main method, in any form that Java 25 allows. */
public class Launcher {
    public static void main(String[] names) throws Throwable {
        // A Scanner takes all that is available, and so would leave nothing for the next one.
        System.setIn(new FileInputStream(FileDescriptor.in) {
            @Override
            public int available() {
                return 0;
            }
        });
        for (String name : names) {
            Class<?> candidate = Class.forName(name, false, Launcher.class.getClassLoader());
            Method main = mainOf(candidate, String[].class);
            if (main == null) main = mainOf(candidate);
            if (main != null) {
                run(main);
                return;
            }
        }
        throw new NoSuchMethodError("main");
    }

    private static Method mainOf(Class<?> candidate, Class<?>... parameters) {
        try {
            Method main = candidate.getDeclaredMethod("main", parameters);
            return Modifier.isPrivate(main.getModifiers()) ? null : main;
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    private static void run(Method main) throws Throwable {
        main.setAccessible(true);
        Object[] arguments = main.getParameterCount() == 0 ? null : new Object[] {new String[0]};
        try {
            main.invoke(Modifier.isStatic(main.getModifiers()) ? null : owner(main), arguments);
        } catch (InvocationTargetException wrapped) {
            throw withoutLauncher(wrapped.getCause());
        }
    }

    private static Object owner(Method main) throws ReflectiveOperationException {
        Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** The error as the student's own machine shows it. */
    private static Throwable withoutLauncher(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        int own = frames.length;
        String ours = "damero_judge\\..*|.*\\.reflect\\..*";
        while (own > 0 && frames[own - 1].getClassName().matches(ours)) own--;
        error.setStackTrace(Arrays.copyOf(frames, own));
        return error;
    }
}
