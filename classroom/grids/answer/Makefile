# `make` builds the window, which needs libx11-dev, and `make MODE=TEXTE` the text program.
CFLAGS = -std=c99 -Wall -Wextra -pedantic -O2

ifeq ($(MODE),TEXTE)
DISPLAY_OBJECT = text.o
else
DISPLAY_OBJECT = window.o
DISPLAY_LIBRARY = -lX11
endif

all: life life-check

life: main.o session.o rules.o grid.o $(DISPLAY_OBJECT)
	$(CC) $(CFLAGS) $^ $(DISPLAY_LIBRARY) -o $@

life-check: check.o rules.o grid.o
	$(CC) $(CFLAGS) $^ -o $@

%.o: %.c grid.h rules.h session.h
	$(CC) $(CFLAGS) -c $<

# This writes the documentation in html/, from the comments of the headers.
doc:
	printf '%s\n' PROJECT_NAME=Life 'FILE_PATTERNS=*.h' OPTIMIZE_OUTPUT_FOR_C=YES \
	    GENERATE_LATEX=NO HAVE_DOT=NO QUIET=YES | doxygen -

clean:
	rm -rf *.o life life-check html

# life is linked every time, since the dates of its files do not show a change of MODE.
.PHONY: all life doc clean
