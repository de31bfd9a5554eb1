@echo off
rem Usage: installer.cmd UNPACKED_ZIP VERSION [TYPE]. Makes an installer in the current folder, on Windows.
rem It needs a JDK in JAVA_HOME, and for the default type, msi, the WiX Toolset on the path.
setlocal DisableDelayedExpansion
if not exist "%~1\reins.jar" goto usage
if "%~2"=="" goto usage
set "TYPE=%~3"
if not defined TYPE set TYPE=msi
set "STAGE=%TEMP%\reins-installer-%RANDOM%"

xcopy /e /i /q "%~f1" "%STAGE%\app" >nul
if errorlevel 1 exit /b 1
move "%STAGE%\app\runtime" "%STAGE%\runtime" >nul
if errorlevel 1 exit /b 1

rem Reins.exe opens the console. Every other command goes through app\reins.cmd.
rem A packaged program reads no argument files, so their lines become options here.
type "%~f1\jvm\common.options" >"%STAGE%\lines"
type "%~f1\jvm\console.options" >>"%STAGE%\lines"
for /f "usebackq eol=# delims=" %%o in ("%STAGE%\lines") do (
    >>"%STAGE%\options" echo --java-options %%o
)
for %%p in (jna.library.path jna.boot.library.path org.sqlite.lib.path) do (
    >>"%STAGE%\options" echo --java-options -D%%p=$APPDIR/native
)
>>"%STAGE%\options" echo --java-options -Dreins.launcher=$APPDIR/reins.cmd
if not "%TYPE%"=="app-image" (
    >>"%STAGE%\options" echo --win-per-user-install --win-menu --win-menu-group Reins --win-dir-chooser
    >>"%STAGE%\options" echo --win-upgrade-uuid 6f0c1c0e-5b53-4c0a-9a39-7e1d2b8f4a61
)

rem By default it would be the folder of the user's data, which uninstalling empties.
if not "%TYPE%"=="app-image" >>"%STAGE%\options" echo --install-dir Programs\Reins

"%JAVA_HOME%\bin\jpackage.exe" --type %TYPE% --name Reins --app-version %~2 --vendor Reins ^
    --description "Supervise an agent that plays a game" --input "%STAGE%\app" --main-jar reins.jar ^
    --runtime-image "%STAGE%\runtime" "@%STAGE%\options"
set STATUS=%ERRORLEVEL%
rmdir /s /q "%STAGE%"
exit /b %STATUS%

:usage
echo Usage: installer.cmd UNPACKED_ZIP VERSION [msi, exe or app-image] 1>&2
exit /b 2
