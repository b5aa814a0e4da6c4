import type { TraceOptions, TracePreview, TraceRange } from '../../preload/contract/trace-export.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import { type ExportControls, previewTrace, saveTrace } from '../audit/trace-export.ts';
import { TraceSource } from '../audit/trace-source.ts';
import type { Config } from '../policy/policy.ts';

/** The owner's traces. Without a range, each is of this run. */
export class Traces {
  constructor(
    private readonly log: AuditLog,
    private readonly config: Config,
  ) {}

  preview(range: TraceRange): Promise<TracePreview> {
    return previewTrace(this.source(range));
  }

  save(options: TraceOptions, file: string, controls: ExportControls): Promise<void> {
    return saveTrace(this.source(options), options.format, file, controls);
  }

  source({ fromSeq, toSeq, pictures = false }: Partial<TraceOptions>): TraceSource {
    const run = fromSeq === undefined && toSeq === undefined ? this.log.startId : undefined;
    return new TraceSource(this.log, { run, fromSeq, toSeq }, this.config.policy.redactor, pictures);
  }
}
