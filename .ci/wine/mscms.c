/* Wine 8 aborts in WcsCreateIccProfile. With this, Qt finds that the screen has no profile. */
#include <windows.h>

__declspec(dllexport) HANDLE OpenColorProfileW(void) { return NULL; }
__declspec(dllexport) HANDLE WcsCreateIccProfile(void) { return NULL; }
__declspec(dllexport) BOOL GetColorProfileFromHandle(void) { return FALSE; }
__declspec(dllexport) BOOL CloseColorProfile(void) { return TRUE; }
