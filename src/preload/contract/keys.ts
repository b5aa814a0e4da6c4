export interface NewKey {
  name: string;
  /** The only phones that it reaches. Absent, it reaches all. */
  phones?: string[];
  /** It can read and halt, and nothing else. */
  readOnly?: boolean;
}

export interface AgentKey extends NewKey {
  createdAt: number;
}
