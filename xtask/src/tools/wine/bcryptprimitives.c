// The one function that Rust needs of a system DLL that Windows 10 has and Wine 8 lacks.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T len) {
  return RtlGenRandom(data, (ULONG)len);
}
