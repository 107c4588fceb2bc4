#include "canvas.h"

#include "kit/blit.h"

#include <string.h>
#include <windowsx.h>

/* Dragging across the picture's shorter side turns the scene this far. */
static const double DEGREES_ACROSS = 180;

static void tell_room(App *app)
{
    RECT area;
    GetClientRect(app_control(app, IDC_CANVAS), &area);
    controller_resize(&app->controller, (Pair){area.right, area.bottom});
}

void canvas_free(Canvas *canvas)
{
    if (canvas->bitmap == NULL)
        return;
    DeleteDC(canvas->dc);
    DeleteObject(canvas->bitmap);
    canvas->bitmap = NULL;
}

static bool resize_section(Canvas *canvas, Pair size)
{
    const BITMAPINFO format = blit_format(size.x, size.y);
    void *pixels = NULL;
    HBITMAP bitmap = CreateDIBSection(NULL, &format, DIB_RGB_COLORS, &pixels, NULL, 0);
    if (bitmap == NULL)
        return false;
    canvas_free(canvas);
    canvas->bitmap = bitmap;
    canvas->dc = CreateCompatibleDC(NULL);
    canvas->picture = (Picture){pixels, size.x, size.y, (size_t)size.x};
    SelectObject(canvas->dc, bitmap);
    return true;
}

bool canvas_show_frame(App *app)
{
    Canvas *const canvas = &app->canvas;
    const Pair size = app->controller.frame.settings.size;
    if ((size.x != canvas->picture.width || size.y != canvas->picture.height) &&
        !resize_section(canvas, size))
        return false;
    GdiFlush();
    memcpy(canvas->picture.pixels, app->controller.frame.pixels.items,
           app->controller.frame.pixels.count * sizeof(Colour));
    InvalidateRect(app_control(app, IDC_CANVAS), NULL, FALSE);
    return true;
}

static void paint_picture(HDC dc, const Canvas *canvas, Box place)
{
    enum { LEAST_BLOCKY = 3 }; /* from this enlargement on, each pixel shows as a square */
    const Picture *const picture = &canvas->picture;
    const int width = place.right - place.left;
    const bool is_smooth = width != picture->width && width < LEAST_BLOCKY * picture->width;
    SetStretchBltMode(dc, is_smooth ? HALFTONE : COLORONCOLOR);
    SetBrushOrgEx(dc, 0, 0, NULL); /* HALFTONE asks for it */
    StretchBlt(dc, place.left, place.top, width, place.bottom - place.top, canvas->dc, 0, 0,
               picture->width, picture->height, SRCCOPY);
    ExcludeClipRect(dc, place.left, place.top, place.right, place.bottom);
}

/* Until the frame for a new size arrives, the old one stays in the middle. */
static void paint(HWND window, const App *app)
{
    const Canvas *const canvas = &app->canvas;
    PAINTSTRUCT paint;
    RECT area;
    HDC dc = BeginPaint(window, &paint);
    GetClientRect(window, &area);
    if (canvas->bitmap != NULL)
        paint_picture(dc, canvas,
                      status_picture_place(&app->controller,
                                           (Pair){canvas->picture.width, canvas->picture.height}));
    FillRect(dc, &area,
             GetStockBrush(status_has_fixed_size(&app->controller) ? LTGRAY_BRUSH : WHITE_BRUSH));
    EndPaint(window, &paint);
}

/* The border shows the focus, so that no mark need be put on the picture. */
static void paint_border(HWND window)
{
    RECT frame;
    GetWindowRect(window, &frame);
    OffsetRect(&frame, -frame.left, -frame.top);
    HDC dc = GetWindowDC(window);
    FrameRect(dc, &frame,
              GetSysColorBrush(GetFocus() == window ? COLOR_HIGHLIGHT : COLOR_3DSHADOW));
    ReleaseDC(window, dc);
}

static Pair picture_pixel(const App *app, POINT at)
{
    const Pair size = app->controller.settings.size;
    const Box place = status_picture_place(&app->controller, size);
    return (Pair){int_floor((at.x - place.left + 0.5) * size.x / (place.right - place.left)),
                  int_floor((at.y - place.top + 0.5) * size.y / (place.bottom - place.top))};
}

static void press(App *app, HWND window, POINT at, bool pans)
{
    SetFocus(window);
    SetCapture(window);
    app->canvas.is_pressed = true;
    app->canvas.is_dragged = false;
    app->canvas.is_panning = pans;
    app->canvas.panned_to = picture_pixel(app, at);
    app->canvas.pressed_at = at;
    const Settings *const settings = &app->controller.settings;
    const bool is_outside = status_is_outside(&app->controller, picture_pixel(app, at));
    app->canvas.is_orbiting = is_outside && settings->view != VIEW_SLICE;
    app->canvas.is_slicing = !is_outside && settings->view == VIEW_SLICE;
    app->canvas.angles_when_pressed =
        app->canvas.is_orbiting ? (Vec2){settings->orbit.x, settings->orbit.y}
                                : (Vec2){settings->viewpoint.yaw, settings->viewpoint.pitch};
}

static void drag(App *app, POINT to)
{
    Canvas *const canvas = &app->canvas;
    const int right = to.x - canvas->pressed_at.x;
    const int down = to.y - canvas->pressed_at.y;
    canvas->is_dragged |=
        abs(right) > GetSystemMetrics(SM_CXDRAG) || abs(down) > GetSystemMetrics(SM_CYDRAG);
    if (!canvas->is_dragged)
        return;
    if (canvas->is_panning) {
        const Pair from = canvas->panned_to;
        canvas->panned_to = picture_pixel(app, to);
        controller_pan_by(&app->controller,
                          (Pair){canvas->panned_to.x - from.x, canvas->panned_to.y - from.y});
        return;
    }
    if (canvas->is_slicing) {
        controller_click(&app->controller, picture_pixel(app, to));
        return;
    }
    const Box place = status_picture_place(&app->controller, app->controller.settings.size);
    const double per_pixel =
        DEGREES_ACROSS / int_min(place.right - place.left, place.bottom - place.top);
    (canvas->is_orbiting ? controller_orbit_to : controller_turn_to)(
        &app->controller, canvas->angles_when_pressed.x + right * per_pixel,
        canvas->angles_when_pressed.y + down * per_pixel);
}

static void hover(App *app, HWND window, Pair pixel)
{
    if (pixel.x != UNSET) /* or Windows does not tell when the pointer leaves */
        TrackMouseEvent(&(TRACKMOUSEEVENT){sizeof(TRACKMOUSEEVENT), TME_LEAVE, window, 0});
    controller_point(&app->controller, pixel);
}

static void release(App *app, bool is_right_button)
{
    const bool is_click = app->canvas.is_pressed && !app->canvas.is_dragged;
    app->canvas.is_pressed = false;
    ReleaseCapture();
    if (is_click && is_right_button)
        PostMessageW(app->window, WM_CONTEXTMENU, (WPARAM)app->window, (LPARAM)GetMessagePos());
    else if (is_click && !app->canvas.is_panning)
        controller_click(&app->controller, picture_pixel(app, app->canvas.pressed_at));
}

/* A touchpad's pinch comes as the wheel with Ctrl too. The pointer is in the screen's pixels. */
static void turn_wheel(App *app, HWND window, WPARAM wparam, POINT pointer)
{
    const double notches = (double)GET_WHEEL_DELTA_WPARAM(wparam) / WHEEL_DELTA;
    ScreenToClient(window, &pointer);
    if ((GET_KEYSTATE_WPARAM(wparam) & MK_CONTROL) != 0)
        controller_zoom_at(&app->controller, notches, picture_pixel(app, pointer));
    else
        controller_move_screen(&app->controller, notches);
}

static void press_key(App *app, WPARAM key)
{
    static const struct {
        WPARAM key;
        int command;
        Pair nudge;
    } KEYS[] = {
        {VK_LEFT, IDM_TURN_LEFT, {-1, 0}}, {VK_RIGHT, IDM_TURN_RIGHT, {1, 0}},
        {VK_UP, IDM_TURN_UP, {0, -1}},     {VK_DOWN, IDM_TURN_DOWN, {0, 1}},
        {VK_ADD, IDM_ENLARGE, {0, 0}},     {VK_OEM_PLUS, IDM_ENLARGE, {0, 0}},
        {VK_SUBTRACT, IDM_SHRINK, {0, 0}}, {VK_OEM_MINUS, IDM_SHRINK, {0, 0}},
        {VK_HOME, IDM_RESET_VIEW, {0, 0}}, {VK_SPACE, IDC_PLAY, {0, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i].key != key)
            continue;
        if (GetKeyState(VK_SHIFT) < 0 && (KEYS[i].nudge.x != 0 || KEYS[i].nudge.y != 0))
            controller_nudge_pixel(&app->controller, KEYS[i].nudge);
        else
            SendMessageW(app->window, WM_COMMAND, (WPARAM)KEYS[i].command, 0);
    }
}

/* False for a message that is no action of the user's. */
static bool obey(App *app, HWND window, UINT message, WPARAM wparam, POINT pointer)
{
    if (message == WM_SIZE)
        tell_room(app);
    else if (message == WM_LBUTTONDOWN || message == WM_RBUTTONDOWN || message == WM_MBUTTONDOWN)
        press(app, window, pointer, message != WM_LBUTTONDOWN || (wparam & MK_SHIFT) != 0);
    else if (message == WM_MOUSEMOVE && app->canvas.is_pressed)
        drag(app, pointer);
    else if (message == WM_MOUSEMOVE || message == WM_MOUSELEAVE)
        hover(app, window,
              message == WM_MOUSEMOVE ? picture_pixel(app, pointer) : (Pair){UNSET, UNSET});
    else if (message == WM_LBUTTONUP || message == WM_RBUTTONUP || message == WM_MBUTTONUP)
        release(app, message == WM_RBUTTONUP);
    else if (message == WM_MOUSEWHEEL)
        turn_wheel(app, window, wparam, pointer);
    else if (message == WM_KEYDOWN)
        press_key(app, wparam);
    else
        return false;
    app_changed(app);
    return true;
}

static LRESULT CALLBACK canvas_procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    App *const app = (App *)GetWindowLongPtrW(window, GWLP_USERDATA);
    const POINT pointer = {GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)};
    if (message == WM_NCCALCSIZE) { /* the first comes before the app is attached */
        InflateRect((RECT *)lparam, -1, -1);
        return 0;
    }
    if (app == NULL)
        return DefWindowProcW(window, message, wparam, lparam);
    switch (message) {
    case WM_PAINT:
        paint(window, app);
        return 0;
    case WM_NCPAINT:
    case WM_SETFOCUS:
    case WM_KILLFOCUS:
        paint_border(window);
        return 0;
    case WM_CAPTURECHANGED:
        app->canvas.is_pressed = false;
        return 0;
    case WM_GETDLGCODE:
        return DLGC_WANTARROWS | DLGC_WANTCHARS;
    default:
        return obey(app, window, message, wparam, pointer)
                   ? 0
                   : DefWindowProcW(window, message, wparam, lparam);
    }
}

bool canvas_register(void)
{
    const WNDCLASSW class = {.style = CS_HREDRAW | CS_VREDRAW,
                             .lpfnWndProc = canvas_procedure,
                             .hInstance = GetModuleHandleW(NULL),
                             .hCursor = LoadCursorW(NULL, IDC_CROSS),
                             .lpszClassName = L"" CANVAS_CLASS};
    return RegisterClassW(&class) != 0;
}

void canvas_attach(App *app)
{
    SetWindowLongPtrW(app_control(app, IDC_CANVAS), GWLP_USERDATA, (LONG_PTR)app);
    /* Windows would take a finger's drag for scrolling. Without that gesture it is a mouse's drag.
     */
    GESTURECONFIG no_pan = {GID_PAN, .dwBlock = GC_PAN};
    SetGestureConfig(app_control(app, IDC_CANVAS), 0, 1, &no_pan, sizeof no_pan);
    tell_room(app);
}
