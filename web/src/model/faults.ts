import type {Setting} from '../core';

export function messageOf(error: unknown): string {
    return error instanceof Error ? error.message : String(error);
}

/** The core names a setting by its flag, and the page by its label. */
export function withLabels(message: string, settings: readonly Setting[]): string {
    return message.replace(/(?<![\w"])--([a-z-]+)/g, (flag, name) => {
        const label = settings.find(setting => setting.flag === name)?.label;
        return label ? `“${label}”` : flag;
    });
}
