// WebKit's interpreter of WebAssembly, as of WebKitGTK 2.50, passes over a `catch` when the last
// instruction of its `try` is an indirect call. Any instruction after the call avoids that.

const CODE_SECTION = 10;
const HEADER_BYTES = 8;
const NOP = "\x01";

// The linker pads both operands of a call_indirect to five bytes. The second is table 0, which can
// spare a byte, so no offset in the module changes.
// biome-ignore lint/suspicious/noControlCharactersInRegex: They are opcodes.
const INDIRECT_CALL = /(\x11[\x80-\xff]{2}\x80\x80\x00\x80\x80\x80)\x80\x00/g;

function codeOf(module: Buffer): Buffer {
  for (let at = HEADER_BYTES; at < module.length; ) {
    const section = module.readUInt8(at++);
    let size = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = module.readUInt8(at++);
      size += (byte & 0x7f) << shift;
    }
    if (section === CODE_SECTION) return module.subarray(at, at + size);
    at += size;
  }
  throw new Error("the engine has no code");
}

export function patchForWebKit(module: Buffer): Buffer {
  const code = codeOf(module);
  const before = code.toString("latin1");
  const after = before.replace(INDIRECT_CALL, `$1\x00${NOP}`);
  if (after === before) throw new Error("the engine's indirect calls are no longer padded");
  code.write(after, "latin1");
  return module;
}
