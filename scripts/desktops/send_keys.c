/* Moves keys as a Windows keyboard driver would. Reads lines of "scan-code is-down", and answers each with the
   seconds just before and after the key moved. */
#include <stdio.h>
#include <windows.h>

static double now(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / frequency.QuadPart;
}

int main(void) {
    int code, is_down;
    while (scanf("%d %d", &code, &is_down) == 2) {
        INPUT input = {.type = INPUT_KEYBOARD};
        input.ki.wScan = code;
        input.ki.wVk = MapVirtualKeyW(code, MAPVK_VSC_TO_VK);
        input.ki.dwFlags = is_down ? 0 : KEYEVENTF_KEYUP;
        double before = now();
        SendInput(1, &input, sizeof input);
        printf("%f %f\n", before, now());
        fflush(stdout);
    }
    return 0;
}
