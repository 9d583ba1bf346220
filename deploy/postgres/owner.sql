-- Run once, as an administrator: the database, and the login that migrates it.
\set ON_ERROR_STOP on
\getenv password OWNER_PASSWORD

CREATE ROLE lorelog_owner LOGIN CREATEROLE PASSWORD :'password';
CREATE DATABASE lorelog OWNER lorelog_owner;
