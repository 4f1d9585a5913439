// What code that was compiled for MSVC needs of its C runtime, and MinGW's lacks.

int _fltused;

const void *type_info_table[1] __asm__("??_7type_info@@6B@");

__asm__(".globl __chkstk\n__chkstk: jmp ___chkstk_ms");
