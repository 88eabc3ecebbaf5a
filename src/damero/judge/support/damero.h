/* What languages/c.py puts in place of some calls. It includes nothing, so that it takes no name
   that a student may use. */

#define damero_ignore(...) 0
#define damero_place_cursor(console, ...) damero_goto((__VA_ARGS__).X, (__VA_ARGS__).Y)
#define damero_cputs(text) fputs(text, stdout)
#define damero_ticks() (unsigned long) (damero_time() * 1000)

#ifdef __cplusplus
extern "C" {
#endif
unsigned damero_draw(void);
int damero_rand(void);
long damero_time(void);
int damero_drop_line(void);
int damero_getch(void);
char *damero_gets(char *line, ...);
int damero_goto(int column, int row);
int damero_scanf_s(const char *format, ...);
#ifdef __cplusplus
}

/* The stand-in for any engine of <random>. */
struct damero_engine {
    typedef unsigned result_type;
    damero_engine() {}
    template <class Seed> damero_engine(const Seed &) {}
    template <class... Seed> void seed(const Seed &...) {}
    static constexpr unsigned (min)() { return 0; }
    static constexpr unsigned (max)() { return 0xFFFFFFFF; }
    unsigned operator()() { return damero_draw(); }
};

/* The stand-in for a random_device that only seeds an engine, and so takes none of the draws. */
struct damero_device : damero_engine {
    unsigned operator()() { return (unsigned) damero_time(); }
};
#endif
