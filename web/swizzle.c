/* SDL's fast pixels are B, G, R, X; a canvas wants R, G, B, A. */
#include <Python.h>
#include <wasm_simd128.h>

static void turn_row(const unsigned char *in, unsigned char *out, Py_ssize_t size)
{
    const v128_t opaque = wasm_u32x4_splat(0xFF000000u);
    Py_ssize_t at = 0;
    for (; at + 16 <= size; at += 16) {
        v128_t four = wasm_v128_load(in + at);
        four = wasm_i8x16_shuffle(four, four, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
        wasm_v128_store(out + at, wasm_v128_or(four, opaque));
    }
    for (; at + 4 <= size; at += 4) {
        out[at] = in[at + 2], out[at + 1] = in[at + 1], out[at + 2] = in[at], out[at + 3] = 0xFF;
    }
}

static PyObject *to_rgba(PyObject *module, PyObject *arguments)
{
    Py_buffer from, to;
    Py_ssize_t pitch, left, top, width, height;
    if (!PyArg_ParseTuple(arguments, "y*n(nnnn)w*", &from, &pitch, &left, &top, &width, &height, &to)) {
        return NULL;
    }
    const int fits = (top + height) * pitch <= from.len && 4 * (left + width) <= pitch && 4 * width * height <= to.len;
    for (Py_ssize_t row = 0; fits && row < height; row++) {
        turn_row((unsigned char *)from.buf + (top + row) * pitch + 4 * left, (unsigned char *)to.buf + 4 * width * row, 4 * width);
    }
    PyObject *address = fits ? PyLong_FromVoidPtr(to.buf) : PyErr_Format(PyExc_ValueError, "the area does not fit");
    PyBuffer_Release(&from);
    PyBuffer_Release(&to);
    return address;
}

static PyMethodDef methods[] = {
    {"to_rgba", to_rgba, METH_VARARGS, "to_rgba(source, pitch, area, target) -> the target's address"}, {NULL}};
static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, "swizzle", NULL, -1, methods};

PyMODINIT_FUNC PyInit_swizzle(void)
{
    return PyModule_Create(&definition);
}
