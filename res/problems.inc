/* Every kind of problem, and what it says: PROBLEM(kind, Slovenian, English). The blanks are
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
    "%1: '%2' is not valid. Enter two whole numbers from %3 to %4, as %7.")
PROBLEM(UNKNOWN_CHOICE,
    "%1: izbire »%2« ni. Na voljo so: %7.",
    "%1: there is no '%2'. The choices are: %7.")
PROBLEM(NOT_NUMBER_OR_CHOICE,
    "%1: vrednost »%2« ni veljavna. Vpišite celo število od %3 do %4 ali eno od teh: %7.",
    "%1: '%2' is not valid. Enter a whole number from %3 to %4, or one of these: %7.")
PROBLEM(EMPTY_LIST,
        "%1: seznam je prazen. Na voljo so: %7.",
        "%1: the list is empty. The choices are: %7.")
PROBLEM(NOT_A_SCALE,
        "%1: »%2« ni merilo. Vpišite dve pozitivni števili, na primer 1:2 ali 5:1, ali besedo »prilagodi«.",
        "%1: '%2' is not a scale. Enter two positive numbers, such as 1:2 or 5:1, or the word 'fit'.")
PROBLEM(SCALE_OUT_OF_RANGE,
        "%1: merilo »%2« ni med 1:%4 in %4:1.",
        "%1: the scale '%2' is not between 1:%4 and %4:1.")
PROBLEM(SCALE_IN_PERSPECTIVE,
        "%1: perspektiva nima merila, saj so bližnji deli večji od daljnih. Dodajte --projection parallel ali --views.",
        "%1: a perspective has no scale, since near parts are larger than far ones. Add --projection parallel, or --views.")
PROBLEM(SHEET_TOO_LARGE,
    "V tem merilu meri risba %3 × %4 mm in ne gre na papir. Na ta papir gre v merilu %2.",
    "At this scale the drawing is %3 × %4 mm, and does not fit the paper. It fits this paper at %2.")
PROBLEM(SHEET_NEEDS_PAPER,
        "V tem merilu meri risba %3 × %4 mm in ne gre na papir. Na ta papir gre v merilu %2, na papir %7 pa v merilu %5.",
        "At this scale the drawing is %3 × %4 mm, and does not fit the paper. It fits this paper at %2, and the paper %7 at %5.")
PROBLEM(FAR_BEFORE_NEAR,
    "Daljna ravnina (--far) je pri %4, biti pa mora za bližnjo ravnino (--near), ki je pri %3.",
    "The far plane (--far) is at %4, but it must be beyond the near plane (--near), at %3.")
PROBLEM(SHARED_SETTING,
    "--right: nastavitev %1 velja za obe polovici slike, zato jo navedite zunaj --right.",
    "--right: %1 holds for both halves of the picture, so give it outside --right.")
PROBLEM(UNKNOWN_FLAG,
    "Argument »%2« ni znan.",
    "'%2' is not a known argument.")
PROBLEM(MISSING_VALUE,
    "Za argumentom »%2« manjka vrednost.",
    "'%2' needs a value.")
PROBLEM(TOO_MANY_FACETS,
    "%1: pri tem številu poldnevnikov in vzporednikov bi bilo ploskvic %2, dovoljenih pa je največ %4.",
    "%1: these meridians and parallels make %2 facets, and the limit is %4.")
PROBLEM(TOO_MANY_LAYERS,
        "A-buffer hrani največ %4 plasti v vseh pikah skupaj, ta slika pa jih ima več. Zmanjšajte sliko ali izberite drugo metodo.",
        "The A-buffer holds at most %4 layers in all its pixels together, and this picture has more. Make the picture smaller, or choose another method.")
PROBLEM(TOO_MANY_SPLITS,
        "Ploskvice se tolikokrat sekajo, da bi bilo drevo BSP preveliko. Izberite drugo metodo.",
        "The facets cross each other so often that the BSP tree would be too large. Choose another method.")
PROBLEM(PIXEL_OUTSIDE,
    "%1: pika je zunaj slike. Zadnji stolpec je %3, zadnja vrstica pa %4.",
    "%1: the pixel is outside the picture, whose last column is %3 and last row %4.")
PROBLEM(TOO_MANY_FLAGS,
    "Izhodov je preveč. V enem klicu jih je lahko največ %4.",
    "There are too many outputs. One call takes at most %4.")
PROBLEM(TABLE_TOO_LONG,
    "Tabela bi imela preveč vrstic (%3). Preglednica jih sprejme največ %4. Uporabite Shrani koordinate.",
    "The table would have %3 rows, and a spreadsheet takes at most %4. Use Save coordinates instead.")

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
    "%5: to je mapa, ne datoteka.",
    "%5: this is a folder, not a file.")
PROBLEM(FILE_IS_DEVICE,
    "%5: to je naprava, ne navadna datoteka.",
    "%5: this is a device, not an ordinary file.")
PROBLEM(FILES_MIXED,
    "Ene od datotek ni bilo mogoče zamenjati, druge pa ne vrniti v prejšnje stanje, zato ne sodita skupaj. Glejte %5.",
    "One file could not be replaced and the other could not be put back, so the two do not match. See %5.")
PROBLEM(REPLACES_INPUT,
    "%5: ta datoteka je vhodna, zato je izhod ne sme prepisati. Izberite drugo ime ali mapo.",
    "%5: this file is an input, and an output would replace it. Choose another name or folder.")
PROBLEM(REPLACES_OUTPUT,
    "%5: v to datoteko bi šla dva različna izhoda. Vsakemu dajte drugo ime.",
    "%5: two different outputs would go to this file. Give each a name of its own.")
PROBLEM(PIPE_TOO_LONG,
    "%5: iz cevi je mogoče prebrati največ %3 bajtov. Model najprej shranite v datoteko.",
    "%5: at most %3 bytes can be read from a pipe. Save the model to a file first.")
PROBLEM(DISK_FULL,
    "%5: disk je poln.",
    "%5: the disk is full.")
PROBLEM(PATH_TOO_LONG,
    "%5: pot je predolga.",
    "%5: the path is too long.")
PROBLEM(FILE_OTHER,
    "%5: %2",
    "%5: %2")

PROBLEM(MODEL_EMPTY,
    "%5: datoteka je prazna.",
    "%5: the file is empty.")
PROBLEM(MODEL_NO_FACETS,
    "%5: v datoteki ni nobene ploskvice.",
    "%5: the file has no faces.")
PROBLEM(MODEL_OTHER_FORMAT,
    "%5: datoteka ni v zapisu OBJ ali STL. Model izvozite v enem od njiju.",
    "%5: the file's format is neither OBJ nor STL. Export the model as one of them.")
PROBLEM(MODEL_UTF16,
    "%5: besedilo je kodirano kot UTF-16. Shranite ga kot UTF-8 ali ANSI.",
    "%5: the text is in UTF-16. Save it as UTF-8 or ANSI.")
PROBLEM(MODEL_TOO_LARGE,
    "%5: model je prevelik. Ploskvic je lahko največ %3, vseh njihovih oglišč pa %4.",
    "%5: the model is too large. The limit is %3 facets, with %4 corners in all.")
PROBLEM(MODEL_CUT_SHORT,
    "%5, vrstica %6: datoteka je nepopolna, saj se konča sredi modela.",
    "%5, line %6: the file is truncated: it ends in the middle of the model.")
PROBLEM(MODEL_CUT_SHORT_BINARY,
    "%5: datoteka je nepopolna, saj se konča sredi modela.",
    "%5: the file is truncated: it ends in the middle of the model.")
PROBLEM(MODEL_BAD_COUNT,
    "%5: število ploskvic v glavi je %3, velikost datoteke pa zadošča le za %4. Datoteka je nepopolna ali pa ni v zapisu STL.",
    "%5: the header counts %3 facets, but the file has room for only %4. It is truncated, or its format is not STL.")
PROBLEM(MODEL_BAD_LAYOUT,
    "%5: število ploskvic v glavi (%3) se ne ujema z velikostjo datoteke (bajti: %4), vsebina pa ni zaporedje ploskvic STL. Model znova izvozite.",
    "%5: the header's count of facets (%3) does not fit the file's size (%4 bytes), and the contents are not a row of STL facets. Export the model again.")
PROBLEM(MODEL_BAD_FACET,
    "%5: ploskvica %3 ima koordinato, ki ni končno število.",
    "%5: facet %3 has a coordinate that is not a finite number.")
PROBLEM(MODEL_BAD_NUMBER,
    "%5, vrstica %6: koordinata »%2« ni končno število.",
    "%5, line %6: the coordinate '%2' is not a finite number.")
PROBLEM(MODEL_SHORT_VERTEX,
    "%5, vrstica %6: oglišče nima treh koordinat. Datoteka je morda nepopolna.",
    "%5, line %6: the vertex has fewer than three coordinates. The file may be truncated.")
PROBLEM(MODEL_SHORT_FACET,
    "%5, vrstica %6: ploskvica ima manj kot tri oglišča. Datoteka je morda nepopolna.",
    "%5, line %6: the face has fewer than three corners. The file may be truncated.")
PROBLEM(MODEL_BAD_INDEX,
    "%5, vrstica %6: »%2« ni indeks oglišča.",
    "%5, line %6: '%2' is not a vertex index.")
PROBLEM(MODEL_INDEX_OUTSIDE,
    "%5, vrstica %6: oglišča z indeksom %3 ni. Štejemo od 1, število oglišč pa je %4.",
    "%5, line %6: vertex index %3 is out of range. Indices start at 1, and the number of vertices is %4.")
PROBLEM(MODEL_OUT_OF_PLACE,
    "Model lahko ostane na svojem mestu le, če meri vsaj %3 in sega največ %4 od gledišča.",
    "A model can stay as it is only if it measures %3 or more, and lies within %4 of the eye.")

PROBLEM(PICTURE_FORMAT,
    "%5: to ni slika PNG, BMP, TGA ali barvni PPM. JPEG in podobni zapisi spremenijo barve. Sliko shranite kot PNG s po 8 biti za rdečo, zeleno in modro.",
    "%5: this is not a PNG, BMP, TGA or colour PPM picture. JPEG and the like change the colours. Save it as a PNG with 8 bits each for red, green and blue.")
PROBLEM(PICTURE_DAMAGED,
    "%5: slika je poškodovana ali nedokončana. Ali je vaš program datoteko zaprl?",
    "%5: the picture is damaged or cut short. Did your program close the file?")
PROBLEM(PICTURE_GREY,
    "%5: slika je sivinska, zato nima treh barvnih kanalov. Sliko shranite kot PNG s po 8 biti za rdečo, zeleno in modro.",
    "%5: the picture is grey, so it does not have three colour channels. Save it as a PNG with 8 bits each for red, green and blue.")
PROBLEM(PICTURE_BITS,
    "%5: barvni kanali nimajo po 8 bitov, torej vrednosti od 0 do 255. Sliko shranite kot PNG s po 8 biti za rdečo, zeleno in modro.",
    "%5: its colour channels do not have 8 bits each, with values from 0 to 255. Save it as a PNG with 8 bits each for red, green and blue.")
PROBLEM(PICTURE_COMPRESSED,
    "%5: slika BMP je stisnjena (RLE ali drugače), česar ne znamo prebrati. Sliko shranite kot PNG s po 8 biti za rdečo, zeleno in modro.",
    "%5: the BMP is compressed, by RLE or otherwise, which we cannot read. Save it as a PNG with 8 bits each for red, green and blue.")
PROBLEM(PICTURE_MASKS,
    "%5: slika BMP ima bitne maske (bitfields), ki jih ne znamo zanesljivo prebrati. Sliko shranite kot PNG s po 8 biti za rdečo, zeleno in modro.",
    "%5: the BMP has bit masks (bitfields) of a kind that we cannot read safely. Save it as a PNG with 8 bits each for red, green and blue.")
PROBLEM(PICTURE_OFFSET,
    "%5: v sliki BMP je med glavo in pikami vrzel (odmik %3), česar ne znamo zanesljivo prebrati. Sliko shranite kot PNG s po 8 biti za rdečo, zeleno in modro.",
    "%5: the BMP has a gap between its header and its pixels (offset %3), which we cannot read safely. Save it as a PNG with 8 bits each for red, green and blue.")
PROBLEM(PICTURE_ORIGIN,
    "%5: slika TGA ima izhodišče na desni ali prepletene vrstice, česar ne znamo prebrati. Sliko shranite kot PNG s po 8 biti za rdečo, zeleno in modro.",
    "%5: the TGA has its origin on the right, or interleaved rows, which we cannot read. Save it as a PNG with 8 bits each for red, green and blue.")
PROBLEM(PICTURE_VALUE,
    "%5: v sliki PPM stoji »%2«, kjer bi moralo biti celo število od 0 do 255.",
    "%5: the PPM has '%2' where a whole number from 0 to 255 should be.")
PROBLEM(PICTURE_TEXT_MODE,
    "%5: dvojiški PPM ima konce vrstic CRLF, zato so pike zamaknjene. Datoteko odprite dvojiško (\"wb\") in glavo končajte z enim znakom za novo vrstico.",
    "%5: the binary PPM has CRLF line ends, which move its pixels. Open the file as binary (\"wb\"), and end the header with a single newline.")
PROBLEM(PICTURE_SURPLUS,
    "%5: v sliki PPM je več podatkov, kot jih napoveduje njena glava. Vsaka pika ima tri vrednosti.",
    "%5: the PPM has more data than its header says. Each pixel has three values.")
PROBLEM(PICTURE_TOO_SMALL,
    "%5: slika je za domačo nalogo premajhna. Imeti mora vsaj %3 × %4 pik; naloga zahteva 800 × 600.",
    "%5: the picture is too small for the homework. It must have at least %3x%4 pixels; the assignment asks for 800x600.")
PROBLEM(PICTURE_SWAPPED,
    "%5: rdeča in modra sta zamenjani; slika ima na primer barvo %2. Ploskvica 1 mora biti (0, 0, 1). BMP in TGA hranita najprej modro, PNG in PPM pa rdečo.",
    "%5: red and blue are swapped; for example, the picture has the colour %2. Facet 1 must be (0, 0, 1). BMP and TGA store blue first, and PNG and PPM red.")
PROBLEM(PICTURE_BACKGROUND,
    "%5: ozadje ima barvo %2, v barvah ids pa mora biti črno.",
    "%5: the background has the colour %2, so the picture is not in the ids colours. An empty pixel must be black.")
PROBLEM(NOT_PLAIN_FILE,
    "%5: to je povezava ali naprava in ne navadna datoteka, zato je ne odpremo.",
    "%5: this is a link or a device and not a plain file, so it is not opened.")
PROBLEM(FOLDER_TOO_DEEP,
    "%5: mapa leži pregloboko. Največje število ravni: %4.",
    "%5: the folder lies too deep. Only %4 levels are searched.")
PROBLEM(TOO_MANY_PICTURES,
    "%5: tu je preveč datotek. Največje število slik: %3, vseh datotek in map: %4.",
    "%5: there are too many files here. The limit is %3 pictures, and %4 files and folders in all.")
PROBLEM(NO_PICTURES,
    "%5: v mapi ni nobene slike. Arhive ZIP najprej razpakirajte.",
    "%5: there is no picture in this folder. Unpack any ZIP archives first.")
PROBLEM(ONE_CHECK,
    "ZBuffer.exe preveri eno sliko ali eno mapo naenkrat. Več jih sprejme zbuffer-cli.",
    "ZBuffer.exe checks one picture or one folder at a time. zbuffer-cli takes several.")
PROBLEM(PICTURE_TOO_LARGE,
    "%5: slika je prevelika. Največja dovoljena stranica v pikah: %4.",
    "%5: the picture is too large. Each side may have %4 pixels at most.")
PROBLEM(PICTURE_NOT_IDS,
    "%5: barve na sliki niso številke ploskvic tega prizora (prikaz ids). Slika ima na primer barvo %2. Ozadje mora biti črno, vsaka druga pika pa mora imeti 65536 R + 256 G + B od 1 do %4.",
    "%5: the picture is not in the ids colours of this scene. For example, it has the colour %2. The background must be black, and in every other pixel 65536 R + 256 G + B must be from 1 to %4.")
PROBLEM(PICTURE_SMOOTHED,
    "%5: slika je bila shranjena z glajenjem ali s spremenjeno velikostjo, zato so številke ob robovih pomešane. Shranite jo brez glajenja, piko za piko.",
    "%5: the picture was saved with smoothing, or was resized, so the numbers are mixed along the edges. Save it without smoothing, pixel for pixel.")

PROBLEM(LESSONS_TOO_LONG,
    "%5: datoteka je za učne ure prevelika. Največ bajtov: %4.",
    "%5: the file is too large for lessons. It may have %4 bytes at most.")
PROBLEM(LESSONS_NOT_UTF8,
    "%5, vrstica %6: besedilo ni zapisano v UTF-8. V Beležnici izberite Shrani kot in kodiranje UTF-8.",
    "%5, line %6: the text is not UTF-8. In Notepad, choose Save As and the encoding UTF-8.")
PROBLEM(LESSONS_NONE,
    "%5: v datoteki ni nobene učne ure. Vsaka se začne z vrstico »Naslov:«.",
    "%5: the file has no lesson. Each begins with a line 'Title:'.")
PROBLEM(LESSON_NO_TITLE,
    "%5, vrstica %6: tu manjka naslov. Vsaka učna ura se začne z vrstico »Naslov:« in besedilom.",
    "%5, line %6: a title is missing here. Each lesson begins with a line that has 'Title:' and some text.")
PROBLEM(LESSON_LABEL,
    "%5, vrstica %6: oznake »%2« ni. Na voljo so Naslov, Nastavitve, Vprašanje in Odgovor. Če je to le besedilo, začnite vrstico z znakom >.",
    "%5, line %6: there is no label '%2'. The labels are Title, Flags, Question and Answer. If this is only text, begin the line with >.")
PROBLEM(LESSON_NO_LABEL,
    "%5, vrstica %6: ta vrstica nima oznake. Začnite jo z »Nastavitve:«, »Vprašanje:« ali »Odgovor:«.",
    "%5, line %6: this line has no label. Begin it with 'Flags:', 'Question:' or 'Answer:'.")
PROBLEM(LESSON_NO_COLON,
    "%5, vrstica %6: za oznako »%2« manjka dvopičje. Če je to le besedilo, začnite vrstico z znakom >.",
    "%5, line %6: the label '%2' lacks its colon. If this is only text, begin the line with >.")
PROBLEM(LESSON_CONTROL,
    "%5, vrstica %6: v vrstici je neviden krmilni znak. Vrstico natipkajte znova.",
    "%5, line %6: this line has an unseen control character. Type the line again.")
PROBLEM(LESSON_REPEATS,
    "%5, vrstica %6: ta učna ura že ima oznako »%2«. Morda manjka naslov naslednje.",
    "%5, line %6: this lesson already has the label '%2'. Perhaps the next one's title is missing.")
PROBLEM(LESSON_TOO_LONG,
    "%5, vrstica %6: besedilo je predolgo. Največ bajtov: %4.",
    "%5, line %6: the text is too long. It may have %4 bytes at most.")
PROBLEM(TOO_MANY_LESSONS,
    "%5, vrstica %6: učnih ur je preveč. Največ jih je lahko %4.",
    "%5, line %6: there are too many lessons. A file may have %4 at most.")
PROBLEM(LESSON_QUOTE, "Manjka zaključni narekovaj.", "A closing quote is missing.")
PROBLEM(LESSON_FORBIDDEN,
    "»%2« ni nastavitev, ki bi jo učna ura lahko imela. Učna ura določa le, kaj je prikazano. Preverite črkovanje in to, ali je pot s presledki v narekovajih.",
    "'%2' is not a setting that a lesson can have. A lesson only sets what is shown. Check the spelling, and that a path with spaces is in quotes.")
PROBLEM(LESSON_NO_MODEL,
    "Modela »%2« ni. Pot izhaja iz mape z učnimi urami.",
    "There is no model '%2'. Its path is relative to the lessons' folder.")
PROBLEM(LESSON_NETWORK,
    "»%2« je omrežna pot ali naprava, ki je učna ura ne sme odpreti. Model shranite v mapo z učnimi urami.",
    "'%2' is a network path or a device, which a lesson may not open. Put the model in the lessons' folder.")
