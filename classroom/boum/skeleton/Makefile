CFLAGS = -Wall -Wextra -ansi

all: boum boum-check

boum: main.c rules.c boum.h
	$(CC) $(CFLAGS) main.c rules.c -o $@

boum-check: check.c rules.c boum.h
	$(CC) $(CFLAGS) check.c rules.c -o $@

dist: rapport.pdf
	tar -czf boum.tgz Makefile MANUEL.md rapport.pdf *.h *.c

clean:
	rm -f boum boum-check boum.tgz

.PHONY: all dist clean
