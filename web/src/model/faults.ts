import type {Setting} from '../core';

export function messageOf(error: unknown): string {
    return error instanceof Error ? error.message : String(error);
}

/** The core speaks as the command line does. The page names a setting by its label, and lists the parts itself. */
export function withLabels(message: string, settings: readonly Setting[]): string {
    return message.replace('; "sledsong info" lists the parts', '').replace(/(?<![\w"])--([a-z-]+)/g, (flag, name) => {
        const label = settings.find(setting => setting.flag === name)?.label;
        return label ? `“${label}”` : flag;
    });
}
