# TODO, in stage 6: `make` builds the window, and `make MODE=TEXTE` the text program.
# À FAIRE, à l'étape 6 : `make` construit la fenêtre, et `make MODE=TEXTE` le programme en texte.
CFLAGS = -std=c99 -Wall -Wextra

all: life life-check

life: main.c grid.c rules.c grid.h rules.h
	$(CC) $(CFLAGS) main.c grid.c rules.c -o $@

life-check: check.c grid.c rules.c grid.h rules.h
	$(CC) $(CFLAGS) check.c grid.c rules.c -o $@

clean:
	rm -f life life-check

.PHONY: all clean
