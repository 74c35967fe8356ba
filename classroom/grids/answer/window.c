/* The program in an X11 window. A left click steps, as Enter does, and a right click quits. */
#include "session.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdlib.h>
#include <string.h>

#define TOP_MARGIN 50 /* The room for two lines of text, in pixels. */
#define MARGIN 10

struct view {
    Display *display;
    Window window;
    GC pen;
    int is_asking;           /* Whether the keys go to the path, as they do after `n`. */
    char path[LONGEST_LINE]; /* What has been typed of it. */
};

static void use_colour(const struct view *view, const char *name)
{
    XColor colour, exact;
    const Colormap colours = DefaultColormap(view->display, DefaultScreen(view->display));
    if (XAllocNamedColor(view->display, colours, name, &colour, &exact))
        XSetForeground(view->display, view->pen, colour.pixel);
}

static void draw_text(const struct view *view, int x, int y, const char *text)
{
    XDrawString(view->display, view->window, view->pen, x, y, text, (int)strlen(text));
}

static void draw_cell(const struct view *view, int x, int y, int side, char symbol)
{
    const unsigned inside = (unsigned)(side > 2 ? side - 1 : side);
    use_colour(view, symbol == ' ' ? "gray90" : symbol == 'X' ? "dark orange" : "midnight blue");
    XFillRectangle(view->display, view->window, view->pen, x, y, inside, inside);
    if (symbol == ' ' || symbol == 'O' || side < 12) return;
    use_colour(view, "white");
    draw_text(view, x + side / 2 - 3, y + side / 2 + 4, (char[]){symbol, '\0'});
}

static void draw(const struct view *view, const struct session *session)
{
    const struct grid *grid = &session->grid;
    XWindowAttributes size;
    XGetWindowAttributes(view->display, view->window, &size);
    const int across = (size.width - 2 * MARGIN) / grid->columns;
    const int down = (size.height - TOP_MARGIN - MARGIN) / grid->rows;
    const int fitting = across < down ? across : down;
    const int side = fitting < 1 ? 1 : fitting;

    XClearWindow(view->display, view->window);
    use_colour(view, "black");
    draw_text(view, MARGIN, 20, status_of(session));
    draw_text(view, MARGIN, 38, view->is_asking ? "File to load:" : session->message);
    if (view->is_asking) draw_text(view, MARGIN + 90, 38, view->path);
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++)
            draw_cell(view, MARGIN + column * side, TOP_MARGIN + row * side, side,
                      symbol_of(row, column, grid));
    }
}

static void type_in_path(struct view *view, struct session *session, char key)
{
    const char escape = 27;
    const size_t length = strlen(view->path);
    if (key == '\n') load(session, view->path);
    if (key == '\n' || key == escape) {
        view->is_asking = 0;
    } else if (key == '\b') {
        if (length > 0) view->path[length - 1] = '\0';
    } else if (length + 1 < LONGEST_LINE) {
        view->path[length] = key;
    }
}

/* Returns the key that an event stands for, or 0 if it only calls for drawing again. */
static char key_of(XEvent *event)
{
    char key = 0;
    if (event->type == KeyPress) XLookupString(&event->xkey, &key, 1, NULL, NULL);
    if (event->type == ButtonPress && event->xbutton.button == Button1) key = '\n';
    if (event->type == ButtonPress && event->xbutton.button == Button3) key = 'q';
    return key == '\r' ? '\n' : key;
}

int show(struct session *session)
{
    Display *display = XOpenDisplay(NULL);
    if (display == NULL) {
        fputs("There is no display. Build with make MODE=TEXTE to play in a terminal.\n", stderr);
        return EXIT_FAILURE;
    }
    const Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 640, 640,
                                              0, 0, WhitePixel(display, DefaultScreen(display)));
    struct view view = {display, window, XCreateGC(display, window, 0, NULL), 0, ""};
    /* The window's close button then sends a ClientMessage, and does not kill the program. */
    Atom closing = XInternAtom(display, "WM_DELETE_WINDOW", False);
    XSetWMProtocols(display, window, &closing, 1);
    XSelectInput(display, window, ExposureMask | KeyPressMask | ButtonPressMask);
    XMapWindow(display, window);

    for (XEvent event; XNextEvent(display, &event) == 0 && event.type != ClientMessage;) {
        const char key = key_of(&event);
        if (key != 0 && view.is_asking) {
            type_in_path(&view, session, key);
        } else if (key == 'q') {
            break;
        } else if (key == 'n') {
            view.is_asking = 1;
            memset(view.path, 0, sizeof view.path);
        } else if (key != 0) {
            press(session, key);
        }
        draw(&view, session);
        XStoreName(display, window, status_of(session));
    }
    XFreeGC(display, view.pen);
    XCloseDisplay(display);
    return EXIT_SUCCESS;
}
