import shot from '../../../src/coaster/shaders/shot.glsl?raw';

export const shadowMapPx = 1024;

/** What a painter keeps in a context, and loses with it. */
export class Tools {
    readonly shadowFramebuffer: WebGLFramebuffer;
    readonly #gl: WebGL2RenderingContext;
    readonly #programs = new Map<string, {program: WebGLProgram; offset: WebGLUniformLocation | null}>();

    constructor(gl: WebGL2RenderingContext) {
        this.#gl = gl;
        const shadows = gl.createTexture();
        gl.bindTexture(gl.TEXTURE_2D, shadows);
        gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT16, shadowMapPx, shadowMapPx);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
        this.shadowFramebuffer = gl.createFramebuffer();
        gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowFramebuffer);
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, shadows, 0);

        gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
        gl.depthFunc(gl.LEQUAL);
        gl.enable(gl.DEPTH_TEST);
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    }

    /** Gives the place of its offset. */
    use(shader: string, defines = ''): WebGLUniformLocation | null {
        const known = this.#programs.get(defines + shader) ?? this.#link(shader, defines);
        this.#programs.set(defines + shader, known);
        this.#gl.useProgram(known.program);
        return known.offset;
    }

    #link(shader: string, defines: string): {program: WebGLProgram; offset: WebGLUniformLocation | null} {
        const gl = this.#gl;
        const program = gl.createProgram();
        for (const [kind, define] of [[gl.VERTEX_SHADER, '#define VERTEX\n'], [gl.FRAGMENT_SHADER, '']] as const) {
            const part = gl.createShader(kind);
            if (!part) continue;
            gl.shaderSource(part, `#version 300 es\n${define}${defines}${shot}${shader}`);
            gl.compileShader(part);
            gl.attachShader(program, part);
        }
        gl.linkProgram(program);
        if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
            throw new Error(`the browser refuses a shader: ${gl.getProgramInfoLog(program)}`);
        }
        return {program, offset: gl.getUniformLocation(program, 'offset')};
    }
}
