CFLAGS = -Wall -Wextra -ansi -pedantic
HANDED_IN = Makefile MANUEL.md rapport.ms rapport.pdf boum.h $(wildcard *.c)

all: boum boum-check

boum: main.o rules.o display.o input.o
	$(CC) $(CFLAGS) $^ -o $@

boum-check: check.o rules.o
	$(CC) $(CFLAGS) $^ -o $@

%.o: %.c boum.h
	$(CC) $(CFLAGS) -c $<

# This typesets the report, and packs it with the code. It needs groff.
dist: boum.tgz

boum.tgz: $(HANDED_IN)
	tar -czf $@ --transform 's,^,boum/,' $^

rapport.pdf: rapport.ms
	groff -Kutf8 -t -ms -mfr -Tpdf -dpaper=a4 -P-pa4 $< >$@

clean:
	rm -f *.o boum boum-check rapport.pdf boum.tgz

.PHONY: all dist clean
.DELETE_ON_ERROR:
