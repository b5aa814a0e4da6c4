export interface KnownApp {
  bundleId: string;
  /** Absent for an app that has only been seen in the log. */
  name?: string;
}

/** A bundle id has at least two parts. In a list, the beginning of one may be followed by `*`. */
export function canBeBundleId(entry: string, { allowsWildcard = true } = {}): boolean {
  return entry.endsWith('*') ? allowsWildcard && /^[\w.-]*\*$/.test(entry) : /^[\w-]+(\.[\w-]+)+$/.test(entry);
}

/** Ids compare without case, and an entry may end in `*`. */
export function coversApp(entry: string, bundleId: string): boolean {
  const [wanted, id] = [entry.trim().toLowerCase(), bundleId.toLowerCase()];
  return wanted.endsWith('*') ? id.startsWith(wanted.slice(0, -1)) : id === wanted;
}
