// What a tab remembers across a reload. A browser that blocks storage throws, and the tab then forgets.

type Note = "game" | "drawing" | "departed";

export function readNote(name: Note): string | undefined {
  try {
    return sessionStorage.getItem(`damier ${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeNote(name: Note, value: string | undefined): void {
  try {
    if (value === undefined) sessionStorage.removeItem(`damier ${name}`);
    else sessionStorage.setItem(`damier ${name}`, value);
  } catch (error) {
    console.warn(error);
  }
}
