/* Runs a command line in a new console, as a terminal would, and prints what is then on that console. */
#include <stdio.h>
#include <windows.h>

int main(int count, char **arguments) {
    HANDLE result = GetStdHandle(STD_OUTPUT_HANDLE);
    FreeConsole();
    AllocConsole();

    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    if (count != 2 || !CreateProcessA(NULL, arguments[1], NULL, NULL, FALSE, 0, NULL, NULL, &startup, &child)) {
        return 1;
    }
    WaitForSingleObject(child.hProcess, INFINITE);

    HANDLE screen = CreateFileA("CONOUT$", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    char text[400];
    DWORD length = 0;
    ReadConsoleOutputCharacterA(screen, text, sizeof text, (COORD){0, 0}, &length);
    return !WriteFile(result, text, length, &length, NULL);
}
