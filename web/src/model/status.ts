import {Watched} from '../watched';

export interface Task {
    label: string;
    /** From 0 to 1, if it is known. */
    share?: number;
    cancel?: () => void;
}

/** What the page is busy with, and what it has to say about the last thing that was asked for. */
export class Status {
    readonly tasks = new Watched<readonly Task[]>([]);
    readonly notices = new Watched<readonly string[]>([]);

    async during<Answer>(task: Task, work: (onProgress: (share: number) => void) => Promise<Answer>): Promise<Answer> {
        const {tasks} = this;
        tasks.value = [...tasks.value, task];
        try {
            return await work(share => {
                task.share = share;
                tasks.value = [...tasks.value];
            });
        } finally {
            tasks.value = tasks.value.filter(other => other !== task);
        }
    }

    tell(...notices: string[]): void {
        this.notices.value = [...new Set([...this.notices.value, ...notices])];
    }

    withdraw(notice: string): void {
        this.notices.value = this.notices.value.filter(other => other !== notice);
    }

    clear(): void {
        this.notices.value = [];
    }
}
