@echo off
rem Starts the Reins in this folder. Standard input and output are the program's alone, since MCP speaks over them.
setlocal DisableDelayedExpansion
set "REINS_HOME=%~dp0"
rem The installer puts the runtime beside this folder.
if not defined REINS_JAVA if exist "%~dp0runtime\release" set "REINS_JAVA=%~dp0runtime\bin\java.exe"
if not defined REINS_JAVA set "REINS_JAVA=%~dp0..\runtime\bin\java.exe"
if not defined REINS_LAUNCHER set "REINS_LAUNCHER=%~f0"

rem Which file of jvm\ fits the command.
set "REINS_FIRST=%~1"
if not defined REINS_FIRST set "REINS_FIRST=console"
set REINS_KIND=client
if "%REINS_FIRST:~0,1%"=="-" set REINS_KIND=console
for %%c in (-h --help -V --version --owner --socket) do if "%REINS_FIRST%"=="%%c" set REINS_KIND=client
for %%c in (console demo) do if "%REINS_FIRST%"=="%%c" set REINS_KIND=console
if "%REINS_FIRST%"=="serve" set REINS_KIND=engine
if "%REINS_FIRST%"=="mcp" set REINS_KIND=mcp
if "%REINS_FIRST%"=="range" set REINS_KIND=compute
if "%REINS_FIRST%"=="recordings" if "%~2"=="export" set REINS_KIND=compute

"%REINS_JAVA%" "@%REINS_HOME%jvm\common.options" "@%REINS_HOME%jvm\%REINS_KIND%.options" ^
    "-Djna.library.path=%REINS_HOME%native" "-Djna.boot.library.path=%REINS_HOME%native" ^
    "-Dorg.sqlite.lib.path=%REINS_HOME%native" -jar "%REINS_HOME%reins.jar" %*
exit /b %ERRORLEVEL%
