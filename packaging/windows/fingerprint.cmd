@echo off
rem In a checkout's root, prints a name for the contents of its files, committed or not. Git's own index stays as it is.
setlocal DisableDelayedExpansion
if not exist .build mkdir .build
set "GIT_INDEX_FILE=%CD%\.build\index-%RANDOM%%RANDOM%"
if exist .git\index copy /y .git\index "%GIT_INDEX_FILE%" >nul
call git add --all 2>nul
if not errorlevel 1 call git write-tree
if exist "%GIT_INDEX_FILE%" del "%GIT_INDEX_FILE%"
