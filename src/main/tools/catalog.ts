import { z } from 'zod';
import { flowList } from '../flows/tools/flow-list.ts';
import { flowRun } from '../flows/tools/flow-run.ts';
import { flowSave } from '../flows/tools/flow-save.ts';
import { task } from '../tasks/tool.ts';
import { moreTool } from './more.ts';
import { apps } from './read/apps.ts';
import { elements } from './read/elements.ts';
import { logs } from './read/logs.ts';
import { screenshot } from './read/screenshot.ts';
import { runSteps } from './sequences/run-steps.ts';
import { STEP_TOOLS } from './sequences/steps.ts';
import { askHuman } from './supervision/ask-human.ts';
import { exportTrace } from './supervision/export-trace.ts';
import { halt } from './supervision/halt.ts';
import { resume } from './supervision/resume.ts';
import { status } from './supervision/status.ts';
import { sendsInput, type Tool } from './tool.ts';

export const TOOLS: Tool[] = [
  task,
  status,
  elements,
  screenshot,
  apps,
  logs,
  ...STEP_TOOLS,
  runSteps,
  flowList,
  flowRun,
  flowSave,
  askHuman,
  halt,
  resume,
  exportTrace,
];

/** Only the compact list has it. */
export const MORE = moreTool(TOOLS);

export function toolNamed(name: string): Tool | undefined {
  return [...TOOLS, MORE].find((tool) => tool.name === name || tool.secondName === name);
}

const fullSchemas = new Map(
  [...TOOLS, MORE].map((tool) => {
    const text = z.string().optional();
    // Any input can run out of time just after its approval, so each accepts `run`, though only long work lists it.
    const common = {
      instance: text,
      ...((sendsInput(tool) || tool.kind === 'request') && { approve: text }),
      ...((tool.continuable || sendsInput(tool)) && { run: text }),
    };
    return [tool, tool.arguments.extend(common)];
  }),
);

/** A tool's own arguments with those that every call may carry. */
export function fullSchemaOf(tool: Tool): z.ZodObject {
  return fullSchemas.get(tool) ?? tool.arguments;
}
