@echo off
rem Builds this checkout into the folder REINS_BUILD, laid out like the zip but for its runtime.
setlocal DisableDelayedExpansion
cd /d "%~dp0..\.."
echo reins: Building. This happens once after each change.

call mvn --batch-mode --quiet -Dquick -DskipTests clean package
if errorlevel 1 goto failed
xcopy /e /i /q /y app\target\lib "%REINS_BUILD%\lib"
if errorlevel 1 goto failed
xcopy /e /i /q /y packaging\jvm "%REINS_BUILD%\jvm"
if errorlevel 1 goto failed
copy /y app\target\reins.jar "%REINS_BUILD%"
if errorlevel 1 goto failed
copy /y packaging\windows\reins.cmd "%REINS_BUILD%"
if errorlevel 1 goto failed

call mvn --batch-mode --quiet --file packaging\windows\pom.xml "-Dinto=%REINS_BUILD%\native"
if errorlevel 1 goto failed
call micromamba create --yes --quiet --prefix "%CD%\.build\windows-libraries" --channel conda-forge ^
    --file packaging\windows\conda.packages
if errorlevel 1 goto failed
copy /y .build\windows-libraries\Library\bin\turbojpeg.dll "%REINS_BUILD%\native"
if errorlevel 1 goto failed
copy /y .build\windows-libraries\Library\bin\deflate.dll "%REINS_BUILD%\native"
if errorlevel 1 goto failed

echo ready>"%REINS_BUILD%\ready"
exit /b 0

:failed
echo reins: The build failed. It needs mvn and micromamba on the path.
exit /b 2
