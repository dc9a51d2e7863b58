from rulebook.cli.main import main

main(prog_name="rulebook")
