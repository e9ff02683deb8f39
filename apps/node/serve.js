// Serves the page to this machine alone.

import {once} from 'node:events';
import {createServer} from 'node:http';
import {fileURLToPath} from 'node:url';

import sirv from 'sirv';

import {exitStatus, refusal} from './console.js';

/** @import {AddressInfo} from 'node:net' */

const loopback = '127.0.0.1';
const usualPort = '7533';

/** Any site can point a name of its own at loopback, and its pages could then read ours. A tunnel may change the port. */
const thisMachine = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** @type {import('./flags.js').Command} */
export const serve = {
    about: "Serve the page to this machine's browser, and print its address",
    flags: {port: {help: `0 for any free one (default ${usualPort})`, value: 'N'}},
    async run(_, given) {
        const port = given.get('port') ?? usualPort;
        if (!/^\d+$/.test(port) || Number(port) > 65535) throw refusal('--port must be a whole number from 0 to 65535');
        const page = sirv(fileURLToPath(new URL('../../build/web', import.meta.url)), {
            etag: true,
            setHeaders: response => response.setHeader('Cache-Control', 'no-cache'),
        });
        const server = createServer((request, response) => {
            if (!thisMachine.test(request.headers.host ?? '')) response.writeHead(403).end('Sledsong answers only to 127.0.0.1 and localhost.\n');
            else if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405, {Allow: 'GET, HEAD'}).end();
            else page(request, response);
        });
        await once(server.listen(Number(port), loopback), 'listening').catch(() => {
            throw new Error(`port ${port} is taken or not allowed; choose another with --port`);
        });
        console.log(`http://${loopback}:${/** @type {AddressInfo} */ (server.address()).port}/`);
        console.error('Open that address in a browser. Ctrl+C stops the server.');
        return exitStatus.done;
    },
};
