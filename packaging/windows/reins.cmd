@echo off
rem Starts the Reins in this folder. Standard input and output are the program's alone, since MCP speaks over them.
setlocal DisableDelayedExpansion
set "REINS_HOME=%~dp0"
rem The installer puts the runtime beside this folder.
if not defined REINS_JAVA if exist "%~dp0runtime\release" set "REINS_JAVA=%~dp0runtime\bin\java.exe"
if not defined REINS_JAVA set "REINS_JAVA=%~dp0..\runtime\bin\java.exe"
if not defined REINS_LAUNCHER set "REINS_LAUNCHER=%~f0"

rem Finds the command, behind any options that name an engine. Shifting leaves the whole list of arguments as it is.
:next
set "REINS_WORD=%~1"
if "%REINS_WORD%"=="--instance" shift & goto skip
if "%REINS_WORD%"=="--socket" shift & goto skip
if not "%REINS_WORD%"=="--owner" goto found
:skip
shift
goto next
:found
if not defined REINS_WORD set "REINS_WORD=console"
for %%c in (-h --help -V --version) do if "%REINS_WORD%"=="%%c" set REINS_WORD=help
for %%c in (-h --help) do if "%~2"=="%%c" set REINS_WORD=help
if "%REINS_WORD:~0,1%"=="-" set REINS_WORD=console

rem Which file of jvm\ fits it.
set REINS_KIND=client
for %%c in (console demo) do if "%REINS_WORD%"=="%%c" set REINS_KIND=console
if "%REINS_WORD%"=="serve" set REINS_KIND=engine
if "%REINS_WORD%"=="mcp" set REINS_KIND=mcp
if "%REINS_WORD%"=="range" set REINS_KIND=compute
if "%REINS_WORD%"=="recordings" if "%~2"=="export" set REINS_KIND=compute

rem Java caches a command's classes as it first ends. A zip cannot bring such a cache, which fits only the jars' times.
rem Until then each class loads slowly, so an engine, which may never end cleanly, goes without.
set "REINS_CACHES=%LOCALAPPDATA%\reins-cache"
if not exist "%REINS_CACHES%" mkdir "%REINS_CACHES%" 2>nul
set REINS_CACHE=
if exist "%REINS_CACHES%" if "%REINS_WORD%"=="actions" (
    set REINS_CACHE=-XX:+AutoCreateSharedArchive "-XX:SharedArchiveFile=%REINS_CACHES%\actions.jsa"
)

"%REINS_JAVA%" "@%REINS_HOME%jvm\common.options" "@%REINS_HOME%jvm\%REINS_KIND%.options" %REINS_CACHE% ^
    "-Djna.library.path=%REINS_HOME%native" "-Djna.boot.library.path=%REINS_HOME%native" ^
    "-Dorg.sqlite.lib.path=%REINS_HOME%native" -jar "%REINS_HOME%reins.jar" %*
exit /b %ERRORLEVEL%
