package dev.reins.engine.action;

public enum ParamType {
    TEXT,
    INTEGER,
    NUMBER,
    BOOLEAN,
    OBJECT,
    ARRAY,
    RESOURCE,
    DATETIME,
    SECRET
}
