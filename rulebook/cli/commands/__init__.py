"""A file or folder for each command.

Every run imports all of them, to list their options. So each imports the code that does its work only when it runs.
"""
