@import readbench.report.model.Style
@param String text
!{String[] parts = text.split(java.util.regex.Pattern.quote(Style.Files.LIMIT), -1);}${parts[0]}@for(int i = 1; i < parts.length; i++)<var>16</var>${parts[i]}@endfor