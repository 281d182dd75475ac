// Where the page is lives in the URL's fragment, so a reload returns there and no server sees it.

/** @typedef {Record<string, string | number | null>} Place */

/** @param {Place} place */
export function linkTo(place) {
  const given = Object.entries(place).filter(([, value]) => value !== null);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}

/** @param {Place} place */
export function go(place) {
  location.assign(linkTo(place));
}

/** From a screen that the Back button should skip. @param {Place} place */
export function moveOn(place) {
  location.replace(linkTo(place));
}

/** An id from the fragment, as one segment of a path. @param {Visit} visit @param {string} name */
export function idIn(visit, name) {
  return (visit.place.get(name) ?? "").replace(/[^\w-]/g, "") || "none";
}
