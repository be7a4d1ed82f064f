import { readScenario, type Scenario } from '@shared/domain/scenario/scenario';
import classicFile from './classic.json' with { type: 'json' };

/** The economy of 0.1, which a new game copies. */
export const classic: Scenario = readScenario(classicFile);
