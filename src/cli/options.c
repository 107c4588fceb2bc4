#include "options.h"

#include <stdio.h>
#include <string.h>

_Static_assert(COMMAND_MAX_OWN_FLAGS - OPTION_COUNT >= 0, "a Command holds every option");

const Flag OPTIONS[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", 'o', "FILE",
                       "write the picture as .png, or the lines as .svg; may repeat"},
    [OPTION_FIGURE] = {"figure", 0, "FILE", "write the picture as .svg, for slides and print"},
    [OPTION_DUMP] = {"dump", 0, "DIR", "write Stirikotniki3D.txt and Stirikotniki2D.txt there"},
    [OPTION_STATS] = {"stats", 0, NULL, "print the counts and the time as one JSON object"},
    [OPTION_REPEAT] = {"repeat", 0, "N", "draw N frames; frame_ms is their median"},
    [OPTION_FRAMES] = {"frames", 0, "DIR", "write the run there as frame-00000.png and so on"},
    [OPTION_FRAME_COUNT] = {"frame-count", 0, "N", "at most N frames, evenly spaced (default 101)"},
    [OPTION_MARKS] = {"marks", 0, "FILE", "with --check, write a table of the verdicts as .csv"},
    [OPTION_HANDOUT] = {"handout", 0, "FILE", "write the task or the lessons as .html, to print"},
    [OPTION_ANSWERS] = {"answers", 0, "FILE", "the same with the answers"},
    [OPTION_COPIES] = {"copies", 0, "N", "in those two, each task N times, with variants 1 to N"},
    [OPTION_HELP] = {"help", 'h', NULL, "show this"},
    [OPTION_VERSION] = {"version", 0, NULL, "show the version"},
};

static const char EXAMPLES[] =
    "\nExamples:\n"
    "  zbuffer-cli -o sphere.png --dump .\n"
    "  zbuffer-cli --method unsorted --offset-z 0 --style errors -o wrong.png --stats\n"
    "  zbuffer-cli --scene cycle --compare zbuffer --size 1280x640 -o cycle.png\n"
    "  zbuffer-cli --method zbuffer --right '--style depth' --figure depth.svg\n"
    "  zbuffer-cli --method zbuffer --inspect 330,240\n"
    "  zbuffer-cli --method warnock --scene cubes --highlight on --frames run\n"
    "  zbuffer-cli --scene cubes --method hidden-line --dashed -o cubes.svg\n"
    "  zbuffer-cli --scene cubes --radius 20 --views front,top,side --scale 1:1 -o sheet.svg\n"
    "  zbuffer-cli --scene homework --variant 7 --dump .\n"
    "  zbuffer-cli --scene worksheet --copies 30 --handout exam.html --answers key.html\n"
    "  zbuffer-cli --lesson 7 --steps 2 -o lesson.png\n"
    "\nExit status: 0; 2 for a wrong call; 3 if --check finds wrong pixels; 1 for any other "
    "failure.\n";

static void print_flag(const Flag *flag)
{
    const char short_form[] = {'-', flag->letter, ',', ' ', '\0'};
    char name[48];
    (void)snprintf(name, sizeof name, "%s--%s %s", flag->letter != 0 ? short_form : "", flag->key,
                   flag->placeholder != NULL ? flag->placeholder : "");
    printf("  %-19s %s", name, flag->help);
}

static void print_setting(const Setting *setting)
{
    enum { CHOICES_IN_LINE = 6 };
    print_flag(&(Flag){setting->key, 0, setting->placeholder, setting->help});
    if (setting->initial != NULL && setting->kind != KIND_SWITCH)
        printf(" (default %s)", setting->initial);
    if (setting->kind == KIND_CHOICE && strchr(setting->placeholder, '|') == NULL) {
        for (int i = 0; i < setting->choice_count; i++)
            printf("%s %s", i % CHOICES_IN_LINE == 0 ? "\n                       " : "",
                   setting->choices[i].key);
    }
    printf("\n");
}

static void print_comparing(void)
{
    enum { KEYS_IN_LINE = 5 };
    printf("\nSide by side, in both programs:\n");
    print_flag(
        &(Flag){"right", 0, "'FLAGS'", "the right half differs from the left in any of these:"});
    int count = 0;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (SETTINGS[id].is_per_view)
            printf("%s --%s", count++ % KEYS_IN_LINE == 0 ? "\n                       " : "",
                   SETTINGS[id].key);
    printf("\n%22s--cull=off turns a switch off\n", "");
    print_flag(&(Flag){"compare", 0, "NAME", "the same as --right '--method NAME'\n"});
}

void options_print_help(void)
{
    printf("Usage: zbuffer-cli [settings] -o FILE | --dump DIR | --stats | --frames DIR\n"
           "Draws a scene by one of the classic hidden-surface methods.\n"
           "\nWhat to do (any mix):\n");
    for (Option option = 0; option < OPTION_COUNT; option++) {
        print_flag(&OPTIONS[option]);
        printf("\n");
    }
    printf("\nSettings, which ZBuffer.exe takes too:\n");
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        print_setting(&SETTINGS[id]);
    print_comparing();
    printf("\nLessons, in both programs. Other flags go over the lesson's own:\n");
    print_flag(
        &(Flag){"lessons", 0, "FILE", "your own lessons, in place of the built-in course\n"});
    print_flag(&(Flag){"lesson", 0, "N", "the Nth of them (default 1); for a handout, also all\n"});
    printf("%s", EXAMPLES);
}
