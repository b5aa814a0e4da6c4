/** The way that needs neither a window nor a host with a terminal. */
export const STOP_AND_RESUME = 'stop Tapwarden, run `tapwarden resume` on a terminal, and start it again.';

export const HOW_TO_LET_GO = `To lift an ended task’s limits, press “Let it go” in the window, or ${STOP_AND_RESUME}`;

/** For the owner at a terminal. A refusal's own hint is meant for an agent. */
export const HOW_TO_RESUME = `Press Resume in the window. If \`tapwarden serve\` runs on a terminal, run \`tapwarden call resume\` and answer there. With neither, as under systemd or nohup, ${STOP_AND_RESUME}`;
