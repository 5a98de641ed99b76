// Which dropped files are vectors to explore, and not pictures to gather.

const [ARRAY, TABLE] = [/\.np[yz]$/i, /\.[ct]sv$/i];
const [TEXT, SPRITE] = [/\.([ct]sv|txt|md|json|pbtxt)$/i, /^(?=.*sprite).*\.(png|jpe?g)$/i];

/** A table that comes with pictures holds their labels, unless its name says otherwise. @param {Found[]} files */
export function holdVectors(files) {
  const names = files.map(({ path }) => path.replace(/.*\//, "")).filter((name) => name[0] !== ".");
  const tables = names.filter((name) => TABLE.test(name));
  const isAlone = tables.length > 0 && names.every((name) => TEXT.test(name) || SPRITE.test(name));
  const isNamed = tables.some((name) => /vector|embed|tensor|feature/i.test(name));
  return isAlone || isNamed || names.some((name) => ARRAY.test(name));
}
