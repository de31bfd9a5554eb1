@echo off
rem Runs Reins from this checkout on Windows, building it first if anything has changed.
rem It needs Git, Maven, micromamba, and JDK 25 or later in JAVA_HOME. Standard output is the program's alone.
setlocal DisableDelayedExpansion
set "REINS_LAUNCHER=%~f0"
set "REINS_JAVA=%JAVA_HOME%\bin\java.exe"
if not exist "%JAVA_HOME%\bin\javac.exe" (
    echo reins: Set JAVA_HOME to JDK 25 or later. 1>&2
    exit /b 2
)

set REINS_BUILD=
pushd "%~dp0"
for /f %%h in ('packaging\windows\fingerprint.cmd') do set "REINS_BUILD=%~dp0.build\windows-%%h"
popd
if not defined REINS_BUILD (
    echo reins: This launcher needs Git, and a checkout made with it. 1>&2
    exit /b 2
)

if not exist "%REINS_BUILD%\ready" call "%~dp0packaging\windows\build.cmd" 1>&2 <nul
if not exist "%REINS_BUILD%\ready" exit /b 2
call "%REINS_BUILD%\reins.cmd" %*
exit /b %ERRORLEVEL%
