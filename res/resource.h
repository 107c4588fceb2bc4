/* Numbers that the resource scripts and the C code share. */
#ifndef ZBUFFER_RESOURCE_H
#define ZBUFFER_RESOURCE_H

#define IDI_APP 1
#define IDA_KEYS 1
#define IDR_GUIDE 1

#define IDD_MAIN 100
#define IDD_NUMBER 102
#define IDD_PLOT 105
#define IDD_VIEW 106
#define IDD_NEW_LESSON 107
#define IDD_HANDOUT 108

/* A field's label has its control's number plus LABEL_OFFSET. Nariši is IDOK; Esc is IDCANCEL. */
#define LABEL_OFFSET 100

#define IDC_SCENE 1000
#define IDC_RADIUS 1001
#define IDC_MERIDIANS 1002
#define IDC_PARALLELS 1003
#define IDC_OFFSET_X 1004
#define IDC_OFFSET_Z 1005
#define IDC_DISTANCE 1006
#define IDC_DELAY 1007
#define IDC_STYLE 1008
#define IDC_NUMBER 1009
#define IDC_TANGENTS 1011
#define IDC_CREASE 1012
#define IDC_PAPER 1013
#define IDC_MARGIN 1014
#define IDC_PEN 1015
#define IDC_SCALE 1016
#define IDC_UNIT 1017
#define IDC_DASHED 1018
#define IDC_VIEWS 1019
#define IDC_FIRST_VIEW 1020 /* and the three after it */
#define IDC_PREVIEW 1024
#define IDC_PLOT_FIGURES 1025
#define IDC_YAW 1030
#define IDC_PITCH 1031
#define IDC_ZOOM 1032
#define IDC_PAN_X 1033
#define IDC_PAN_Y 1034
#define IDC_NEW_TITLE 1040
#define IDC_NEW_QUESTION 1041
#define IDC_NEW_ANSWER 1042
#define IDC_THIS_ONE 1050
#define IDC_ALL_LESSONS 1051
#define IDC_COPIES 1052
#define IDC_COPIES_HINT 1053

#define IDC_HINT 1200
#define IDC_PAINTER 1201
#define IDC_UNSORTED 1202
#define IDC_ZBUFFER 1203
#define IDC_OTHER 1204
#define IDC_OTHER_METHOD 1205
#define IDC_DUMP 1206
#define IDC_EXIT 1207
#define IDC_SKETCH 1208

#define IDC_CANVAS 1300
#define IDC_TO_START 1301
#define IDC_BACK 1302
#define IDC_PLAY 1303
#define IDC_FORWARD 1304
#define IDC_TO_END 1305
#define IDC_SLIDER 1306
#define IDC_COUNTER 1307
#define IDC_STATUS 1308
#define IDC_STATUS_RIGHT 1309
#define IDC_NOTICE 1310

/* Labels that are not shown. A screen reader takes a control's name from the label before it. */
#define IDC_CANVAS_NAME 1320
#define IDC_SLIDER_NAME 1321
#define IDC_OTHER_METHOD_NAME 1322
#define IDC_STATUS_NAME 1323
#define IDC_STATUS_RIGHT_NAME 1324
#define IDC_QUESTION_NAME 1325
#define IDC_ANSWER_NAME 1326
#define IDC_TASK_NAME 1327

/* The dock. */
#define IDC_FIRST_DOCKED 1400
#define IDC_LESSON 1400
#define IDC_PREVIOUS_LESSON 1401
#define IDC_NEXT_LESSON 1402
#define IDC_ANSWER 1403
#define IDC_CLOSE_LESSON 1404
#define IDC_FIELDS 1405
#define IDC_CALL 1406
#define IDC_ANSWER_TEXT 1407
#define IDC_TASK 1410
#define IDC_ANOTHER_TASK 1411
#define IDC_DEPTH_BITS 1420
#define IDC_DEPTH_MAP 1421
#define IDC_NEAR 1422
#define IDC_FAR 1423
#define IDC_USUAL_PLANES 1424
#define IDC_ALGORITHM 1430
#define IDC_WORKING 1431
#define IDC_TABLE 1440
#define IDC_MINOR_COUNTS 1441
#define IDC_CLASS 1450
#define IDC_SAVE_MARKS 1451
#define IDC_PIXEL 1460
#define IDC_CLOSE_HISTORY 1461
#define IDC_HITS 1462
#define IDC_PATCH 1463
#define IDC_OWN_PICTURE 1470
#define IDC_END_CHECK 1471

#define IDM_SAVE_PICTURE 2000
#define IDM_COPY_PICTURE 2001
#define IDM_COPY_COMMAND 2002
#define IDM_OPEN_3D 2003
#define IDM_OPEN_2D 2004
#define IDM_DUMP_FOLDER 2005
#define IDM_OPEN_MODEL 2006
#define IDM_RELOAD 2007
#define IDM_SAVE_PLOT 2008
#define IDM_COPY_TABLE 2009
#define IDM_TURN_LEFT 2010
#define IDM_TURN_RIGHT 2011
#define IDM_TURN_UP 2012
#define IDM_TURN_DOWN 2013
#define IDM_ENLARGE 2014
#define IDM_SHRINK 2015
#define IDM_RESET_VIEW 2016
#define IDM_FRONT_VIEW 2017
#define IDM_TOP_VIEW 2018
#define IDM_SIDE_VIEW 2019
#define IDM_ISOMETRIC_VIEW 2020
#define IDM_NO_COMPARISON 2021
#define IDM_INSPECT 2022
#define IDM_FIXED_SIZE 2024
#define IDM_COPY_POWERSHELL 2025
#define IDM_NO_GRID 2026
#define IDM_USUAL_GRID 2027
#define IDM_SLOVENIAN 2030
#define IDM_ENGLISH 2031
#define IDM_HELP 2032
#define IDM_ABOUT 2033
#define IDM_PAN_LEFT 2040
#define IDM_PAN_RIGHT 2041
#define IDM_PAN_UP 2042
#define IDM_PAN_DOWN 2043
#define IDM_ZOOM_IN 2044
#define IDM_ZOOM_OUT 2045
#define IDM_FIT 2046
#define IDM_RESTORE_DEFAULTS 2047
#define IDM_TYPE_VIEW 2048
#define IDM_FULL_SCREEN 2049
#define IDM_SAVE_FRAMES 2050
#define IDM_GUIDE 2051
#define IDM_OPEN_LESSONS 2052
#define IDM_ADD_LESSON 2053
#define IDM_CHECK 2054
#define IDM_END_CHECK 2055
#define IDM_CHECK_CLASS 2056
#define IDM_PAGE_UP 2057
#define IDM_PAGE_DOWN 2058
#define IDM_PICTURE_ALONE 2059
#define IDM_OPEN_TASK 2060
#define IDM_HANDOUT 2061

/* Plus a lesson's number. */
#define IDM_BUILT_IN_LESSON 20000
#define IDM_OWN_LESSON 21000

/* A menu item that gives a setting one value, from -1 up, or asks for its number. */
#define IDM_FIRST_CHOICE 3000
#define IDM_FIRST_RIGHT 10000
#define ITEMS_PER_SETTING 64
#define ASKED_VALUE (ITEMS_PER_SETTING - 2)
#define IDM_CHOICE(setting, value) (IDM_FIRST_CHOICE + (setting) * ITEMS_PER_SETTING + (value) + 1)
#define IDM_ASK(setting) IDM_CHOICE(setting, ASKED_VALUE)

/* The same for the right half of a comparison, where -1 is the left half's value. */
#define IDM_RIGHT(setting, value) (IDM_CHOICE(setting, value) - IDM_FIRST_CHOICE + IDM_FIRST_RIGHT)

/* The main window as designed, in dialog units. */
#define MAIN_WIDTH 560
#define MAIN_HEIGHT 326
#define DOCK_WIDTH 198

#define CANVAS_CLASS "ZBufferCanvas"

#endif
