/** Appium's packages take long to load and much memory, so only a host with a real device loads them. */
export async function loadAppium<Module>(load: () => Promise<Module>): Promise<Module> {
  const { logger } = (await import('@appium/support')).default;
  // They share one log, which goes to stderr and can hold what was typed.
  logger.getLogger().unwrap().stream = null;
  return load();
}
