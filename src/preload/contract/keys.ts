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

export interface KeyRequests {
  listKeys(): AgentKey[];
  /** Answers with the token, this once. */
  addKey(payload: NewKey): string;
  revokeKey(payload: { name: string }): void;
}

export const KEY_REQUESTS = ['listKeys', 'addKey', 'revokeKey'] as const;
