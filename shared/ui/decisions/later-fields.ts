import {
  decisionFields,
  fieldIds,
  isOpen,
  type DecisionScreen,
  type FieldId,
  type Stage,
} from '@shared/domain/decision-fields';
import type { Level } from '@shared/domain/settings';

/** Fields that open together, at that level and from that quarter. */
export interface LaterFields {
  level: Level;
  quarter: number;
  /** The wording that names only what they still wait for. */
  context: 'quarter' | 'both' | undefined;
  fields: FieldId[];
}

/** What a screen has yet to open, the soonest first. A lever that this business lacks is never mentioned. */
export function laterFields(stage: Stage, screen: DecisionScreen): LaterFields[] {
  const groups: LaterFields[] = [];
  for (const id of fieldIds) {
    const rule = stage.rules.fields[id];
    if (decisionFields[id].screen !== screen || rule.level === null || isOpen(stage, id)) continue;
    const [level, quarter] = [Math.max(rule.level, stage.level) as Level, Math.max(rule.fromQuarter, stage.quarter)];
    const context = quarter === stage.quarter ? undefined : level === stage.level ? 'quarter' : 'both';
    const group = groups.find((other) => other.level === level && other.quarter === quarter);
    if (group) group.fields.push(id);
    else groups.push({ level, quarter, context, fields: [id] });
  }
  return groups.sort((a, b) => a.level - b.level || a.quarter - b.quarter);
}
