// Names for where there is room for one word.

import { say } from "../common/text.js";

const LONGEST_KEPT = 10;

/**
 * A long name goes by its first word, unless another begins with that word too.
 * @param {{name: Words}[]} named the seats, or the sides
 */
export function shortNames(named) {
  const names = named.map(({ name }) => say(name));
  const firsts = names.map((name) => name.split(" ")[0]);
  return firsts.map((first, index) => {
    const shared = firsts.indexOf(first) !== firsts.lastIndexOf(first);
    return shared || names[index].length <= LONGEST_KEPT ? names[index] : first;
  });
}
