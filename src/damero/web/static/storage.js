// What lasts between visits: the browser's storage, and the address.

const unstored = new Map(); // what the browser has refused to store, which then lasts for this visit

/** A stored text, or null. */
export function recalled(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** A stored list, the latest first. It is read afresh each time, since another window may change it. */
export class StoredList {
  constructor(key, most) {
    Object.assign(this, { key, most });
  }

  get items() {
    try {
      return [...JSON.parse(recalled(this.key))];
    } catch {
      return [];
    }
  }

  set items(items) {
    remember(this.key, JSON.stringify(items.slice(0, this.most)));
  }

  /** Put an item first, in place of any other for which `isSame(other)`. */
  add(item, isSame = (other) => other === item) {
    this.items = [item, ...this.items.filter((other) => !isSame(other))];
  }
}

const OWN = "own";

/** Whether the page itself wrote the address, which a link that someone has sent was not. */
export const isOwnAddress = () => history.state === OWN;

/** Put a link in the address: as a new place that Back returns from, or in place of the last. */
export function showInAddress(link, isNew) {
  try {
    if (link === location.hash && isOwnAddress()) return;
    history[isNew && link !== location.hash ? "pushState" : "replaceState"](OWN, "", link);
  } catch {
    // Safari allows only so many changes a minute.
  }
}
