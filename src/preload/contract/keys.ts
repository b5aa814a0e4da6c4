export interface NewKey {
  name: string;
  /** The names of the only phones that it reaches. Absent, it reaches all. */
  phones?: string[];
  /** It can read and halt, and nothing else. */
  readOnly?: boolean;
}

export interface AgentKey extends NewKey {
  /** What `phones` meant when the key was made. These alone decide what it reaches. */
  phoneIds?: string[];
  createdAt: number;
}
