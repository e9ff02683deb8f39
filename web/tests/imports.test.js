import {readdirSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';

import {projectFile} from '../../tests/support/program.js';

const root = projectFile('web/src');
const files = readdirSync(root, {recursive: true}).filter(name => name.endsWith('.ts'));

function importsOf(file) {
    const paths = [...readFileSync(join(root, file), 'utf8').matchAll(/(?:from |import\()'(\.[^']*)'/g)].map(([, path]) => join(dirname(file), path));
    return paths.flatMap(path => [`${path}.ts`, `${path}/index.ts`]).filter(path => files.includes(path));
}

/** Those that lead back to themselves, when each file counts as its `nameOf`. */
function circlesBy(nameOf) {
    const links = files.flatMap(file => importsOf(file).map(other => [nameOf(file), nameOf(other)])).filter(([from, to]) => from !== to);
    return [...new Set(files.map(nameOf))].filter(start => {
        const reached = new Set(links.filter(([from]) => from === start).map(([, to]) => to));
        for (const name of reached) for (const [from, to] of links) if (from === name) reached.add(to);
        return reached.has(start);
    });
}

test('no file and no folder of the page imports itself by way of others', () => {
    expect(importsOf('main.ts').length).toBeGreaterThan(5);
    expect(circlesBy(file => file)).toEqual([]);
    expect(circlesBy(file => file.split('/')[0])).toEqual([]);
});
