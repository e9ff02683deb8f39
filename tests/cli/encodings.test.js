import assert from 'node:assert/strict';
import {test} from 'node:test';

import {assertRefused, faultFile, run, succeed} from '../support/program.js';

for (const [file, encoding, title, part] of [
    ['latin1-names.mid', 'latin1', 'Prélude für Zoë', 'Flöte'],
    ['shift-jis-names.mid', 'Shift_JIS', '雪の歌', 'メロディ'],
]) {
    test(`names in ${encoding} get a warning, and are read with --text-encoding`, () => {
        assert.match(run(['info', faultFile(file)]).stderr, /warning: .*--text-encoding/);
        const info = JSON.parse(succeed(['info', faultFile(file), '--json', '--text-encoding', encoding]));
        assert.deepEqual([info.title, info.parts[0].name, info.warnings], [title, part, []]);
        const flags = ['--text-encoding', encoding, '--parts', part, '--to', '1', '-o', '-'];
        assert.equal(JSON.parse(succeed(['plan', faultFile(file), ...flags])).label, title);
    });
}

test('an unknown encoding is refused, and a wrong one gets a warning', () => {
    const info = encoding => run(['info', faultFile('latin1-names.mid'), '--text-encoding', encoding]);
    assertRefused(info('klingon'), 2, '--text-encoding must be', 'klingon');
    assert.match(info('ascii').stderr, /warning: .*not all in the encoding/);
});
