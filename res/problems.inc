/* What each kind of problem says: PROBLEM(kind, Slovenian, English). The dialog has both in its
 * string tables; zbuffer-cli takes the English. The blanks are those of problem_describe:
 * %1 field, %2 detail, %3 low, %4 high, %5 path, %6 line, %7 choices. */

PROBLEM(NO_MEMORY,
    "Zmanjkalo je pomnilnika. Poskusite z manj ploskvicami ali z manjšo sliko.",
    "Memory ran out. Try fewer facets or a smaller picture.")

PROBLEM(EMPTY,
    "%1: polje je prazno. Vpišite število od %3 do %4.",
    "%1 is empty. Enter a number from %3 to %4.")
PROBLEM(NOT_A_NUMBER,
    "%1: »%2« ni število. Vpišite število od %3 do %4.",
    "%1: '%2' is not a number. Enter a number from %3 to %4.")
PROBLEM(AMBIGUOUS_NUMBER,
    "%1: zapis »%2« je dvoumen, saj ločilo lahko pomeni tisočice ali decimalke. Tisočice pišite brez ločila, decimalkam pa na koncu dodajte ničlo.",
    "%1: '%2' is ambiguous, as its separator could mark thousands or decimals. For thousands leave it out; for decimals add a zero at the end.")
PROBLEM(NOT_WHOLE,
    "%1: »%2« ni celo število. Vpišite celo število od %3 do %4.",
    "%1: '%2' is not a whole number. Enter a whole number from %3 to %4.")
PROBLEM(OUT_OF_RANGE,
    "%1: vrednost »%2« ni v dovoljenem obsegu. Vpišite število od %3 do %4.",
    "%1: '%2' is out of range. Enter a number from %3 to %4.")
PROBLEM(NOT_A_PAIR,
    "%1: vrednost »%2« ni veljavna. Vpišite dve celi števili od %3 do %4 v obliki %7.",
    "%1: '%2' will not do. Enter two whole numbers from %3 to %4, as %7.")
PROBLEM(UNKNOWN_CHOICE,
    "%1: izbire »%2« ni. Na voljo so: %7.",
    "%1: there is no '%2'. The choices are: %7.")
PROBLEM(UNKNOWN_FLAG,
    "Argument »%2« ni znan.",
    "'%2' is not a known argument.")
PROBLEM(MISSING_VALUE,
    "Za argumentom »%2« manjka vrednost.",
    "'%2' needs a value.")
PROBLEM(TOO_MANY_FACETS,
    "%1: pri teh poldnevnikih in vzporednikih bi bilo ploskvic %2, dovoljenih pa je največ %4.",
    "%1: these meridians and parallels make %2 facets, and the limit is %4.")
PROBLEM(PIXEL_OUTSIDE,
    "%1: pika je zunaj slike. Zadnji stolpec je %3, zadnja vrstica pa %4.",
    "%1: the pixel is outside the picture, whose last column is %3 and last row %4.")

PROBLEM(FILE_MISSING,
    "%5: datoteka ali mapa ne obstaja.",
    "%5: there is no such file or folder.")
PROBLEM(FILE_DENIED,
    "%5: dostop je zavrnjen. Datoteka ali mapa je samo za branje ali pa zanjo nimate dovoljenja.",
    "%5: access is denied. The file or folder is read-only, or you have no permission for it.")
PROBLEM(FILE_LOCKED,
    "%5: datoteka je zaklenjena, ker jo ima odprto drug program.",
    "%5: the file is locked, because another program has it open.")
PROBLEM(FILE_IS_FOLDER,
    "%5: to je mapa in ne datoteka.",
    "%5: this is a folder, not a file.")
PROBLEM(DISK_FULL,
    "%5: disk je poln.",
    "%5: the disk is full.")
PROBLEM(PATH_TOO_LONG,
    "%5: pot je predolga.",
    "%5: the path is too long.")
PROBLEM(FILE_OTHER,
    "%5: %2",
    "%5: %2")
