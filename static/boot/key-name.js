// As `key_name` in game/web/input/bindings.py, for the keys that come before Python.
export function keyName({ key, code, shiftKey }) {
  if (code.startsWith("Digit") && !shiftKey && !["+", "-"].includes(key)) return code.slice(-1);
  if (/^(?!Dead|Process|Unidentified)[ -~]+$/.test(key)) return key.toLowerCase();
  return { Minus: "-", Equal: "=", Slash: "?", Space: " " }[code] ?? code.replace("Key", "").toLowerCase();
}
